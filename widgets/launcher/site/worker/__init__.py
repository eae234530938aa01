"""What runs in the site's Web Worker, around the notebooks. It has no Jupyter."""
