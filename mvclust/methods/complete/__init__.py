"""Methods that need every sample in every view."""
