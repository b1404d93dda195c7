"""Pure mathematics shared by the methods. Samples are rows unless a function says otherwise."""
