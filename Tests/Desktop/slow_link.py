"""Usage: slow_link.py SOCKET

Relays a loopback port to an X server, 25 ms late each way. Prints its DISPLAY.
"""
import asyncio
import sys


async def relay(reader, writer):
    loop = asyncio.get_running_loop()
    while data := await reader.read(1 << 16):
        loop.call_later(0.025, writer.write, data)
    loop.call_later(0.025, writer.close)


async def serve(reader, writer):
    replies, requests = await asyncio.open_unix_connection(sys.argv[1])
    await asyncio.gather(relay(reader, requests), relay(replies, writer))


async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    port = server.sockets[0].getsockname()[1]
    print(f"127.0.0.1:{port - 6000}", flush=True)
    await server.serve_forever()


asyncio.run(main())
