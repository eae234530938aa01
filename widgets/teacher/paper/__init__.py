"""Paper: print-ready HTML, each in one file that needs nothing else."""
