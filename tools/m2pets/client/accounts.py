"""The passwords of the console's characters: random, and kept in the data folder for its owner's eyes only."""
import fcntl
import json
import secrets

from m2pets.server.folder import DataFolder, private_opener


def password_of(folder: DataFolder, name: str) -> str:
    """Makes one at first use. It is on disk before the server hears of it, and consoles may race."""
    with open(folder.path / "accounts.jsonl", "a+", encoding="ascii", opener=private_opener) as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        file.seek(0)
        for account in map(json.loads, file):
            if account["name"] == name:
                return str(account["password"])
        password = secrets.token_urlsafe(24)
        print(json.dumps({"name": name, "password": password}), file=file)
        return password
