"""What the tests and the benchmarks share: real daemons, peers, faults and made-up scenes."""
