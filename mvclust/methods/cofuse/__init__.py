"""CoFuse, and the mathematics that only it uses. `docs/cofuse.md` gives the equations."""
