"""Methods that train neural networks. They need PyTorch only once they are fitted."""
