"""Methods for feature views in which samples may be missing."""
