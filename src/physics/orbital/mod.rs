//! Unsoftened Newtonian motion to high accuracy.
