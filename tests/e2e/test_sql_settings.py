"""Whatever the MySQL server's settings, m2pets-db stores what it confirms, or refuses and names a cure that works."""
import contextlib
import re
import subprocess

import pytest

from db_process import DbProcess
from driver import Console, eventually, m2pets
from m2pets.server.ports import reserved_ports
from sql_server import MYSQLD, SqlServer, sql
from test_server import set_mysql
from test_store import forget_cache
from test_support import doctor

# A user with SUPER would be spared init_connect.
PLAIN_USER = "CREATE USER pets@'%' IDENTIFIED BY 'secret' {}; GRANT ALL ON m2pets.* TO pets@'%';"
ODD_SESSION = """NAMES latin1, collation_connection = utf8_general_ci, character_set_results = latin2, autocommit = 0,
    completion_type = 2, sql_select_limit = 1, sql_safe_updates = 1, max_join_size = 9, unique_checks = 0,
    time_zone = '+09:00', auto_increment_increment = 7, timestamp = 1000, wait_timeout = 1, sql_auto_is_null = 1,
    default_storage_engine = MyISAM, sql_quote_show_create = 0,
    sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES,ONLY_FULL_GROUP_BY,PAD_CHAR_TO_FULL_LENGTH{}'"""


def run_cures(server, words):
    cures = re.findall(r"In MySQL, run: (.*;)", words)
    assert cures, words
    sql(server, "\n".join(cures), database=None)


def test_pets_survive_the_oddest_session_defaults(make_folder, sql_server, tmp_path):
    session = ODD_SESSION.format("" if MYSQLD else ",ORACLE,EMPTY_STRING_IS_NULL,SIMULTANEOUS_ASSIGNMENT")
    sql(sql_server, PLAIN_USER.format("") + f"""SET GLOBAL max_allowed_packet = 1048576, init_connect = "SET {session};
        SET SESSION TRANSACTION ISOLATION LEVEL READ UNCOMMITTED, READ ONLY; START TRANSACTION" """, database=None)
    folder = make_folder(tmp_path / "var")
    set_mysql(folder, socket=str(tmp_path / "mysql/socket"), user="pets", password="secret")
    started = m2pets("up", "--data", folder.path)
    assert started.returncode == 0, started.stderr
    with Console("--data", folder.path) as console:
        console.ok("as Alice", "logout")
        assert m2pets("grant-gm", "--data", folder.path, "Alice").returncode == 0
        console.start("Alice")
        console.hatch_and_summon()
        console.hatch("🐵小ğ'\\")
        console.ok("/kill 100")
        before = console.belongings()
        console.ok("logout")
        forget_cache(folder)
        console.ok("as Alice")
        assert console.belongings() == before
        console.ok("logout")
        assert m2pets("backup", "--data", folder.path, tmp_path / "pets.gz").returncode == 0
        assert m2pets("restore", "--data", folder.path, tmp_path / "pets.gz", "--replace").returncode == 0
        forget_cache(folder)
        console.ok("as Alice")
        assert console.belongings() == before
    assert doctor(folder)[1:] == (["players"], {})


def test_settings_that_no_session_can_mend_are_refused_until_their_cure_is_run(tmp_path):
    with contextlib.closing(SqlServer(tmp_path)) as server, contextlib.closing(DbProcess(tmp_path)) as db:
        server.start("--log-bin=binary", "--sync-binlog=0", "--innodb-flush-log-at-trx-commit=2", "--read-only",
                     "--max-allowed-packet=65536", "--max-prepared-stmt-count=0")
        words = db.start().last_words()
        for cause in ("sync_binlog = 0", "innodb_flush_log_at_trx_commit = 2", "read-only",
                      "max_allowed_packet = 65536", "max_prepared_stmt_count = 0"):
            assert cause in words
        run_cures(server, words)
        db.start().becomes("writer")

        sql(server, "SET GLOBAL innodb_flush_log_at_trx_commit = 0")
        db.becomes("no_storage")
        assert eventually(lambda: "innodb_flush_log_at_trx_commit = 0" in db.log())
        run_cures(server, db.log().splitlines()[-1])
        db.becomes("writer")


def make_certificate(folder, name, *signing, address="127.0.0.1"):
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                    "-subj", f"/CN={name}", "-addext", f"subjectAltName=IP:{address}", "-keyout", f"{name}.key",
                    "-out", f"{name}.pem", *signing], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def tcp_server(tmp_path):
    make_certificate(tmp_path, "ca")
    make_certificate(tmp_path, "stranger")
    for name in ("127.0.0.1", "client"):
        make_certificate(tmp_path, name, "-CA", "ca.pem", "-CAkey", "ca.key")
    make_certificate(tmp_path, "elsewhere", "-CA", "ca.pem", "-CAkey", "ca.key", address="127.0.0.2")
    with reserved_ports(1) as port, contextlib.closing(
            SqlServer(tmp_path, f"--port={port}", "--bind-address=127.0.0.1")) as server:
        server.port = port
        yield server


def test_tls_is_used_when_offered_and_checked_when_a_ca_is_named(tcp_server, tmp_path):
    def outcome(**tls):
        mysql = {"host": "127.0.0.1", "port": tcp_server.port, "user": "pets", "password": "secret", **tls}
        with contextlib.closing(DbProcess(tmp_path, mysql=mysql)) as db:
            db.config_file.with_suffix(".log").write_text("")
            db.start()
            assert eventually(lambda: re.search("serving on|TLS/SSL|Access denied|toml:", db.log())), db.log()
            if "serving on" not in db.log():
                return db.log()
            db.stop()
            return "served"

    tcp_server.start("--tls-version=" if MYSQLD else "--skip-ssl")
    sql(tcp_server, PLAIN_USER.format(""), database=None)
    assert outcome() == "served"
    assert "server does not support" in outcome(tls_ca="ca.pem")
    tcp_server.close()

    tcp_server.start(f"--ssl-ca={tmp_path}/ca.pem", f"--ssl-cert={tmp_path}/127.0.0.1.pem",
                     f"--ssl-key={tmp_path}/127.0.0.1.key")
    sql(tcp_server, "ALTER USER pets@'%' REQUIRE SSL")
    assert outcome() == outcome(tls_ca="ca.pem") == "served"
    assert "Access denied" in outcome(tls=False)
    assert "Check tls and tls_ca" in outcome(tls_ca="stranger.pem")
    assert "cannot read" in outcome(tls_ca="mistyped.pem")
    sql(tcp_server, "ALTER USER pets@'%' REQUIRE X509")
    assert "Access denied" in outcome()
    assert outcome(tls_cert="client.pem", tls_key="client.key") == "served"
    tcp_server.close()

    tcp_server.start(f"--ssl-cert={tmp_path}/elsewhere.pem", f"--ssl-key={tmp_path}/elsewhere.key")
    assert "Check tls and tls_ca" in outcome(tls_ca="ca.pem")
