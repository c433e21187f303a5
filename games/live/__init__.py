"""What a running server does by itself: it pushes each change to the screens, and keeps time.

Commands never come this way: they are posts.
"""
