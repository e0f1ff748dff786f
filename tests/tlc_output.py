"""What TLC 2.15 prints with -tool, cut down to the messages that matter and a few that do not."""


def message(code, text, severity=0):
    return f"@!@!@STARTMSG {code}:{severity} @!@!@\n{text}\n@!@!@ENDMSG {code} @!@!@\n"


def states(count):
    return "".join(message(2217, f"{n}: <Receive line 71>\n/\\ faults = 2\n", 4) for n in range(1, count + 1))


def transcript(middle, distinct=2, left=0):
    return "".join(
        [
            message(2262, "TLC2 Version 2.15"),
            message(2401, "Please run the Java VM with a throughput optimized garbage collector.", 3),
            "Parsing file Link.tla\n",
            '"fired data-link/disconnected/disc"\n',
            middle,
            message(
                2199, f"9 states generated, {distinct} distinct states found, {left} states left on queue."
            ),
            message(2186, "Finished in 941ms"),
        ]
    )


LIVENESS = message(2267, "Finished checking temporal properties in 00s")
SUCCESS = message(2193, "Model checking completed. No error has been found.")
VIOLATION = message(2110, "Invariant RulesAreKept is violated.", 1) + message(2121, "The behavior is:", 1)

CLEAN = transcript(LIVENESS + SUCCESS)
BROKEN = transcript(
    f'"broken timer"\n{VIOLATION}{states(4)}"broken poll"\n{VIOLATION}{states(4)}{LIVENESS}{SUCCESS}', 8
)
RESTLESS = transcript(
    message(2116, "Temporal properties were violated.\n", 1)
    + message(2264, "The following behavior constitutes a counter-example:\n", 1)
    + states(9)
    + message(2122, "7: Back to state", 4)
    + LIVENESS
)
LASSO = transcript(f'"cycle 12"\n"cycle 4"\n{SUCCESS}')
