"""Which way the client reads."""
import app


def IsARABIC():
    # type: () -> bool
    return app.locale == "ae"
