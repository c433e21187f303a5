"""What the site and its apps all need. It imports none of them."""
