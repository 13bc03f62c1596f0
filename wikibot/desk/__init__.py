"""The order desk: the web page on which players send their own secret orders."""
