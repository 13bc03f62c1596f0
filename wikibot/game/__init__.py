"""The turn, as a pure function of the rulebook, the state, the orders and the dice."""
