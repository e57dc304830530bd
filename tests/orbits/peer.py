"""Times REBOUND's IAS15 on the job given as JSON on standard input."""

import json
import sys
import time
import warnings

import rebound

# The tuned runs are loose on purpose, and the table shows what that costs.
warnings.simplefilter("ignore", RuntimeWarning)
job = json.load(sys.stdin)
best = float("inf")
for _ in range(job["runs"]):
    simulation = rebound.Simulation()
    simulation.G = job["G"]
    for body in job["bodies"]:
        simulation.add(m=body["mass"], x=body["x"], y=body["y"], vx=body["vx"], vy=body["vy"])
    if "epsilon" in job:
        simulation.integrator.epsilon = job["epsilon"]
    if "active" in job:
        simulation.N_active = job["active"]
    start = time.process_time()
    simulation.integrate(job["span"])
    best = min(best, time.process_time() - start)
places = [[particle.x, particle.y] for particle in simulation.particles]
json.dump({"ms": best * 1000, "places": places}, sys.stdout)
