// The figures of article.html. It uses only public names, so copy from it freely.

/** Each figure stays in view while its section passes, and plays `data-seconds` meanwhile. */
function followScroll() {
  for (const section of document.querySelectorAll("[data-seconds]")) {
    const { top, height } = section.getBoundingClientRect();
    const part = Math.min(Math.max(-top / (height - innerHeight), 0), 1);
    const figure = section.querySelector("figure > *");
    const seconds = Math.round(60 * part * section.dataset.seconds) / 60;
    if (figure.currentTime !== seconds) figure.currentTime = seconds;
  }
}

const cannon = document.getElementById("cannon");
const speed = document.getElementById("speed");

function showSpeed() {
  const figures = speed.valueAsNumber.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
  });
  document.querySelector("output").value = `${figures} km/s`;
}

let reloading;

function fire() {
  clearTimeout(reloading);
  showSpeed();
  cannon.scene = {
    G: 6.6743e-11,
    viewRadius: 1.1e7,
    warp: 500,
    follow: "Earth",
    bodies: [
      { name: "Earth", mass: 5.972e24, radius: 6.371e6 },
      {
        name: { nl: "Kogel", en: "Ball" },
        orbits: "Earth",
        y: 7.371e6,
        vx: 1000 * speed.valueAsNumber,
        colour: "orange",
      },
    ],
  };
}

for (const type of ["scroll", "resize"]) addEventListener(type, followScroll);
addEventListener("languagechange", showSpeed);
// Browsers bring a slider's value back after a reload, just before `pageshow`.
addEventListener("pageshow", fire);
speed.addEventListener("input", fire);
cannon.addEventListener("merge", () => {
  reloading = setTimeout(() => cannon.simulation?.reset(), 600);
});
followScroll();
fire();
