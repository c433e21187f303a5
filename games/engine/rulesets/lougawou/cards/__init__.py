"""One file a card. None imports another, but for La Diablesse, who makes a Lougawou."""
