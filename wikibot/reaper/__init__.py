"""What the Reaper does: take orders, run and publish a turn, undo it, keep the timer."""
