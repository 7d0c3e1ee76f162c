"""What the operator's commands do: auditing the chips, and resuming a halted table."""
