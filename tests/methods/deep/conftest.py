from importlib.util import find_spec

#: These files import PyTorch, which the quick tests do without.
collect_ignore_glob = [] if find_spec("torch") else ["test_*.py"]
