"""A database server of the test's own: MariaDB, or the MySQL whose `mysqld` M2PETS_MYSQLD names."""
import contextlib
import os
import subprocess

from m2pets.waiting import attempts

MYSQLD = os.environ.get("M2PETS_MYSQLD")
WRITING_LATE_EXP = "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'INSERT INTO m2pets_late_exp%'"
AS_ROOT = ["--user=root"] * (os.geteuid() == 0)


def client_line(database=None):
    return ["mariadb", "--no-defaults", "-uroot", "--socket=mysql/socket", "--default-character-set=utf8mb4", "--batch",
            "--unbuffered", "--skip-column-names", *filter(None, [database])]


def sql(folder, statements, database="m2pets"):
    """`folder.path` has the server's socket in mysql/."""
    done = subprocess.run(client_line(database), cwd=folder.path, input=statements, capture_output=True,
                          encoding="utf-8", errors="surrogateescape")
    assert done.returncode == 0, done.stderr
    return [line.split("\t") for line in done.stdout.splitlines()]


@contextlib.contextmanager
def session_after(folder, statements):
    """A session that has run these statements, and keeps their locks until the block ends."""
    with subprocess.Popen(client_line("m2pets"), cwd=folder.path, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as client:
        def run(more):
            print(f"{more}; SELECT 'done';", file=client.stdin, flush=True)
            assert "done\n" in client.stdout

        run(statements)
        yield run


class SqlServer:
    """Lives in `path`/mysql, as the private one does."""

    def __init__(self, path, *options, mysqld=MYSQLD):
        self.path = path
        self.process = None
        home = path / "mysql"
        home.mkdir(parents=True, exist_ok=True)
        common = ["--no-defaults", f"--datadir={home}/data", "--innodb-buffer-pool-size=32M"]
        if mysqld:
            common += [*AS_ROOT, "--innodb-redo-log-capacity=8M", "--performance-schema=OFF"]
            install, self._line = [mysqld, *common, "--initialize-insecure"], [mysqld, *common, "--mysqlx=OFF"]
        else:
            common += ["--innodb-log-file-size=8M", "--tmpdir=.", "--skip-name-resolve"]
            install = ["mariadb-install-db", *common, "--skip-test-db", "--auth-root-authentication-method=normal"]
            self._line = ["/usr/sbin/mariadbd", *common, *AS_ROOT]
        self._line += ["--socket=../socket", "--pid-file=../pid", *(options or ["--skip-networking"])]
        subprocess.run(install, check=True, capture_output=True)

    def start(self, *options, env=None):
        with open(self.path / "sql.log", "ab") as log:
            self.process = subprocess.Popen([*self._line, *options], stdout=log, stderr=log, env=env)
        for _ in attempts(90):
            assert self.process.poll() is None, (self.path / "sql.log").read_text()
            with contextlib.suppress(AssertionError):
                sql(self, "SHOW DATABASES", database=None)
                return self
        raise TimeoutError((self.path / "sql.log").read_text())

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()
