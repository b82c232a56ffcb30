"""The seconds that an owner waits for each command of the shell, from one run."""
import subprocess
import sys
import time

from programs import BUILD


def shell_figures(server, size):
    subprocess.run(
        ["mariadb", "--no-defaults", "--socket=mysql/socket", "--user=root", "m2pets", "--execute",
         "CREATE TABLE world_characters (id INT UNSIGNED PRIMARY KEY, name VARCHAR(24) UNIQUE) "
         f"SELECT seq AS id, CONCAT('Player', seq) AS name FROM seq_1_to_{server.stored}"], check=True)
    commands = {
        "show": ["pet", "show", str(server.stored)],
        "find_owner": ["pet", "find", "--owner", f"Player{server.stored}"],
        "find_name": ["pet", "find", "--name", "Pet number 1*"],
        "doctor": ["doctor"],
        "backup": ["backup", "pets.sql.gz"],
        "restore": ["restore", "pets.sql.gz", "--replace"],
    }
    figures = {}
    for name, words in commands.items():
        start = time.monotonic()
        done = subprocess.run([BUILD / "bin/m2pets", *words, "--data", server.folder.path], capture_output=True,
                              text=True)
        if done.returncode != 0:
            sys.exit(f"m2pets {' '.join(words)} failed: {done.stdout}{done.stderr}")
        figures[f"{name}_s_{size}"] = time.monotonic() - start
    return figures
