"""The one effect language of Cards, Truths, Hourglass Actions and plain steps."""
