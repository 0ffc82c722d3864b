"""Conveyor drives, a lux sensor and an ejector's PLC behind pymodbus's server. modbus-server.ts starts and steers it.

Usage: modbus-server.py MODEL tcp, or modbus-server.py MODEL rtu|ascii DEVICE.
Each line of input is a JSON object of changes, and is answered with the device's state.
"""

import asyncio
import json
import logging
import sys
import time

from pymodbus.datastore import ModbusServerContext
from pymodbus.server.async_io import ModbusSerialServer, ModbusTcpServer
from pymodbus.transaction import ModbusAsciiFramer, ModbusRtuFramer, ModbusSocketFramer

TIMEOUT_FAULT = 58


class Device:
    """Serves as a pymodbus slave context. modbus-server.ts describes the attributes."""

    writable = ()

    def __init__(self):
        self.registers = {}
        self.writes = []
        self.on, self.edges = [], []
        self.received = ""
        self.replies = "normal"
        self.deaf = self.lenient = self.ignoresCommands = self.watchdog = self.running = self.reverse = False
        self.fault = self.rampSeconds = self.setpoint = self.stopped_at = 0
        self.fed_at = time.monotonic()

    def readable(self):
        return {}

    def values(self):
        values = {**self.readable(), **{int(address): value for address, value in self.registers.items()}}
        return {address: value for address, value in values.items() if value is not None}

    def validate(self, function, address, count=1):
        if self.lenient:
            return True
        known = self.writable if function == 6 else self.values()
        return all(address + offset in known for offset in range(count))

    def getValues(self, function, address, count=1):
        if function == 6:
            return [self.writes[-1][1]]
        return [self.values().get(address + offset, 0) for offset in range(count)]

    def setValues(self, _function, address, values):
        self.writes.append([address, values[0]])
        self.fed_at = time.monotonic()
        if address == self.writable[1]:
            self.setpoint = values[0]
        elif address == self.writable[0] and not self.ignoresCommands:
            self.command(values[0])

    def run(self, reverse):
        self.running, self.reverse = not self.fault, reverse

    def stop(self):
        if self.running:
            self.running, self.stopped_at = False, time.monotonic()

    def speed_fraction(self):
        if self.running:
            return 1
        return max(0, 1 - (time.monotonic() - self.stopped_at) / self.rampSeconds) if self.rampSeconds else 0

    def centihertz(self):
        return round(self.setpoint * self.centihertz_per_count() * self.speed_fraction())

    def timeout_seconds(self):
        return 2

    def heard(self):
        self.fed_at = time.monotonic()

    def tick(self):
        if self.watchdog and self.running and 0 < self.timeout_seconds() < time.monotonic() - self.fed_at:
            self.fault = TIMEOUT_FAULT
        if self.fault:
            self.running, self.stopped_at = False, 0


class Delta(Device):
    writable = (0x2000, 0x2001)

    def readable(self):
        state = 3 if self.running else 1 if self.speed_fraction() else 0
        return {
            0x0900: 1,
            0x0902: 1,
            0x0903: 20,
            0x2100: self.fault,
            0x2101: state | (0b11000 if self.reverse else 0),
            0x2102: self.setpoint,
            0x2103: self.centihertz(),
        }

    def command(self, word):
        if word & 3 == 1:
            self.stop()
        elif word & 3 == 2:
            self.run(word & 0x30 == 0x20)

    def centihertz_per_count(self):
        return 1

    def timeout_seconds(self):
        return self.values()[0x0903] / 10


class Inovance(Device):
    writable = (0x2000, 0x1000)

    def readable(self):
        state = 3 if not self.speed_fraction() else 2 if self.reverse else 1
        return {0x3000: state, 0x7000: self.centihertz(), 0x8000: self.fault, 0xF00A: 5000, 0xFD04: 20}

    def command(self, word):
        if word in (1, 2):
            self.run(word == 2)
        elif word in (5, 6):
            self.stop()

    def centihertz_per_count(self):
        return self.registers.get(str(0xF00A), 5000) / 10000

    def timeout_seconds(self):
        return self.values()[0xFD04] / 10


class Siemens(Device):
    """The worst case on both open points: reads do not feed it, and any run word starts it once it was made ready."""

    writable = (0x63, 0x64)
    ready = False

    def readable(self):
        status = 0x0031 | (4 if self.speed_fraction() else 0) | (8 if self.fault else 0)
        return {0x03: 0, 0x6D: status, 0x17: (-self.centihertz() if self.reverse else self.centihertz()) & 0xFFFF}

    def command(self, word):
        if not word & 1:
            self.ready = True
            self.stop()
        elif self.ready:
            self.run(bool(word & 0x800))

    def centihertz_per_count(self):
        return 5000 / 0x4000

    def heard(self):
        pass


class Lux(Device):
    def readable(self):
        return {2: 0x0007, 3: 0xA120}


class Plc(Device):
    """Has 200 coils, and notes when each changes."""

    def validate(self, function, address, count=1):
        return function == 15 and address + count <= 200

    def setValues(self, _function, address, values):
        at_ms = 1000 * time.time()
        self.received = ""
        for coil, is_on in enumerate(values, address):
            if is_on != (coil in self.on):
                self.edges.append([at_ms, coil, is_on])
                (self.on.append if is_on else self.on.remove)(coil)


async def main(model, kind, path=None):
    device = {"delta": Delta, "inovance": Inovance, "siemens": Siemens, "lux": Lux, "plc": Plc}[model]()

    class Framer({"rtu": ModbusRtuFramer, "ascii": ModbusAsciiFramer, "tcp": ModbusSocketFramer}[kind]):
        def processIncomingPacket(self, data, *args, **kwargs):
            device.tick()
            if not device.deaf:
                device.received += data.hex()
                device.heard()
                super().processIncomingPacket(data, *args, **kwargs)

    def spoil(response):
        if device.replies == "normal":
            return response, False
        packet = bytearray(Framer(None).buildPacket(response))
        # TCP has no checksum, so there the function code is spoilt.
        packet[7 if kind == "tcp" else -3] ^= 0x08
        return {"silent": b"", "garbled": bytes(packet), "empty": b":\r\n"}[device.replies], True

    context = ModbusServerContext(slaves={1: device}, single=False)
    options = {"framer": Framer, "response_manipulator": spoil, "ignore_missing_slaves": True}
    if kind == "tcp":
        server = ModbusTcpServer(context, address=("127.0.0.1", 0), **options)
        serving = asyncio.create_task(server.serve_forever())
        await asyncio.wait([server.serving, serving], return_when=asyncio.FIRST_COMPLETED)
        port = server.server.sockets[0].getsockname()[1]
    else:
        server, port = ModbusSerialServer(context, port=path, baudrate=9600, **options), None
        await server.start()

    while line := await asyncio.to_thread(sys.stdin.readline):
        changes = json.loads(line)
        if changes.pop("reopen", False):
            await server.start()
        if changes.pop("hangUp", False):
            for connection in list(server.active_connections.values()):
                connection.transport.abort()
        if changes.pop("panelStop", False):
            device.stop()
        vars(device).update(changes)
        device.tick()
        names = ("running", "reverse", "fault", "writes", "received", "on", "edges")
        report = {name: getattr(device, name) for name in names}
        print(json.dumps({**report, "moving": device.speed_fraction() > 0, "port": port}), flush=True)


logging.disable(logging.CRITICAL)
asyncio.run(main(*sys.argv[1:]))
