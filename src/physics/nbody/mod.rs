//! Gravity for very many bodies.
