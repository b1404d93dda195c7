"""Methods that relate each sample to a few anchors, and so are linear in the number of samples."""
