from tests.support.evening import either_way, stage  # noqa: F401
