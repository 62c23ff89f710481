"""Usage: count_round_trips.py SOCKET

Relays a loopback port to an X server. Prints its DISPLAY, and then how often
the client waited for the server before it mapped a window.
"""
import asyncio
import sys

MAP_WINDOW, REPLY, GENERIC_EVENT = 8, 1, 35
sent = 0
waits = 1  # The greeting.


def number(data):
    return int.from_bytes(data, sys.byteorder)


async def pass_requests(read, write):
    global sent
    head = await read(12)
    lengths = number(head[6:8]), number(head[8:10])
    write(head + await read(sum((length + 3) & ~3 for length in lengths)))
    while True:
        head = await read(4)
        if not number(head[2:]):
            head += await read(4)
        request = head + await read(4 * number(head[4:] or head[2:]) - len(head))
        sent += 1
        if head[0] == MAP_WINDOW:
            print(waits, flush=True)
        write(request)


async def pass_replies(read, write):
    global waits
    head = await read(8)
    write(head + await read(4 * number(head[6:])))
    while True:
        message = await read(32)
        if message[0] in (REPLY, GENERIC_EVENT):
            message += await read(4 * number(message[4:8]))
        # Requests that are sent together share a wait, which the last reply ends.
        waits += message[0] == REPLY and number(message[2:4]) == sent
        write(message)


async def serve(reader, writer):
    replies, requests = await asyncio.open_unix_connection(sys.argv[1])
    await asyncio.gather(
        pass_requests(reader.readexactly, requests.write),
        pass_replies(replies.readexactly, writer.write))


async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print(f"127.0.0.1:{server.sockets[0].getsockname()[1] - 6000}", flush=True)
    await server.serve_forever()


asyncio.run(main())
