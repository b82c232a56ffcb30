"""A Galera cluster on loopback, each node on an address of its own."""
import contextlib
import os
import re
import secrets
import select
import shutil
import socket
import socketserver
import subprocess
import threading
from pathlib import Path

from driver import eventually
from m2pets.server.ports import reserved_ports
from sql_server import SqlServer, sql

PROVIDER = "/usr/lib/galera/libgalera_smm.so"


class Node(SqlServer):
    def __init__(self, path, address, port):
        self.address, self.port = address, port
        self.endpoint = f"{address}:{port}"
        self.group_endpoint = f"{address}:{port + 1}"
        super().__init__(
            path, f"--bind-address={address}", f"--port={port}", "--binlog-format=ROW", "--innodb-autoinc-lock-mode=2",
            "--wsrep-on=ON", f"--wsrep-provider={PROVIDER}", f"--wsrep-node-address={self.group_endpoint}",
            "--wsrep-sst-method=alike", "--wsrep-provider-options=gcache.size=128M;"
            f"gmcast.listen_addr=tcp://{self.group_endpoint};ist.recv_addr={address}:{port + 2}", mysqld=None)

    def join(self, others, *options):
        scripts = {"PATH": f"{Path(__file__).parent}:{os.environ['PATH']}", "SST_PIPES": str(self.path.parent)}
        self.start("--wsrep-cluster-address=gcomm://" + ",".join(other.group_endpoint for other in others),
                   *options, env={**os.environ, **scripts})
        self.catches_up()

    def rejoin(self, others):
        """After a kill only InnoDB knows the node's position, so it is asked first, as `galera_recovery` does."""
        log = subprocess.run([*self._line, "--wsrep-recover", "--wsrep-cluster-address=gcomm://"],
                             capture_output=True, text=True, check=True).stderr
        self.join(others, "--wsrep-start-position=" + re.search(r"Recovered position: (\S+)", log)[1])

    def catches_up(self):
        assert eventually(lambda: self.status("local_state_comment") == "Synced"), (self.path / "sql.log").read_text()

    def status(self, name):
        return sql(self, f"SHOW STATUS LIKE 'wsrep_{name}'", database=None)[0][1]

    def cut_off(self, is_cut_off=True):
        sql(self, f"SET GLOBAL wsrep_provider_options = 'gmcast.isolate={is_cut_off:d}'", database=None)


class Cluster:
    def __init__(self, path, cleanup):
        port = cleanup.enter_context(reserved_ports(3))
        self.nodes = [cleanup.enter_context(contextlib.closing(Node(path / f"node{n}", f"127.0.1.{n}", port)))
                      for n in (1, 2, 3)]
        first = self.nodes[0]
        first.join([])
        first.process.terminate()
        first.process.wait()
        for node in self.nodes[1:]:
            shutil.copytree(first.path / "mysql/data", node.path / "mysql/data", dirs_exist_ok=True)
        for count, node in enumerate(self.nodes):
            node.join(self.nodes[:count])
        self._password = secrets.token_hex(8)
        sql(self.nodes[0], f"CREATE USER pets@'127.%' IDENTIFIED BY '{self._password}';"
                           "GRANT ALL ON m2pets.* TO pets@'127.%'", database=None)

    def settings(self, *hosts):
        """For [mysql]."""
        return {"host": [host.endpoint for host in hosts], "user": "pets", "password": self._password}


class ForgetfulRelay(socketserver.ThreadingTCPServer):
    """Stands before a node. While armed, it lets every seventh COMMIT through and hangs up in place of the answer."""

    daemon_threads = True

    def __init__(self, node):
        super().__init__(("127.0.0.1", 0), None)
        self.endpoint = f"127.0.0.1:{self.server_address[1]}"
        self.is_armed = False
        self.answers_dropped = 0
        self._node = node
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request, client_address):
        commits = 0
        with contextlib.suppress(OSError), socket.create_connection((self._node.address, self._node.port)) as node:
            while True:
                source = select.select([request, node], [], [])[0][0]
                data = source.recv(65536)
                if not data or (source is node and commits == 7):
                    self.answers_dropped += bool(data)
                    return
                commits += self.is_armed and data.endswith(b"\x03COMMIT")
                (node if source is request else request).sendall(data)
