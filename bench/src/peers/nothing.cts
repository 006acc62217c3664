// The floor under every Node program.
