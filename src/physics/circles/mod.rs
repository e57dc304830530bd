//! Hard circles in a box: collisions, resting contacts and their energy.
