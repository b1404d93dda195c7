"""Results from outside: exported cases, the labels predicted for them, and quoted figures."""
