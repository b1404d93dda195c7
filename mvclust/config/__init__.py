"""A config: its schema and its YAML."""
