"""The HTML of each screen. A page is made of named regions, each rendered from views alone."""
