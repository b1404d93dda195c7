"""Records and manifests, their files, and all that is worked out from them."""
