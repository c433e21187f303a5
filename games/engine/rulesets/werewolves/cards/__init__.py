"""One file a card. Cards never import each other."""
