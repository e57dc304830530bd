//! ΔT: how far the even time of the simulation is ahead of the time that Earth's turning keeps.

const YEAR: f64 = 365.25 * 86_400.0;

/// Years and seconds, from Morrison, Stephenson, Hohenkerk and Zawilski (2021) and the IERS, with
/// Skyfield's forecast. From 1900 to 2100 a line through these is within 0.7 s of them. From 2017 to
/// 2034 it is that of UTC.
#[rustfmt::skip]
const KNOWN: &[(i16, f64)] = &[
    (-1500, 35610.0), (-1058, 26426.0), (-755, 20944.0), (-387, 15288.0), (-112, 11698.0), (172, 8695.0),
    (709, 3683.0), (889, 2302.0), (1027, 1521.0), (1170, 997.0), (1377, 526.0), (1620, 79.5),
    (1654, 40.2), (1686, 18.8), (1720, 12.1), (1787, 21.2), (1816, 16.5), (1843, 7.7),
    (1863, 9.0), (1880, -3.2), (1899, -3.0), (1904, 3.5), (1916, 18.5), (1921, 22.2),
    (1927, 24.2), (1940, 24.4), (1949, 28.6), (1957, 31.3), (1961, 33.4), (1965, 35.1),
    (1972, 42.1), (1981, 51.4), (1986, 54.9), (1992, 58.3), (1998, 63.0), (2004, 64.6),
    (2016, 68.1), (2017, 69.184), (2034, 69.184), (2050, 71.4), (2066, 76.4), (2082, 84.1),
    (2098, 94.4), (2134, 127.4), (2190, 205.0), (2268, 363.0), (2371, 657.0), (2503, 1165.0),
    (2671, 2001.0), (2800, 2770.0),
];

/// ΔT in seconds, at `time` since J2000.
pub fn delta_t(time: f64) -> f64 {
    let year = (2000.0 + time / YEAR).clamp(-1e5, 1e5);
    let next = KNOWN.partition_point(|known| f64::from(known.0) <= year);
    match KNOWN.get(next.wrapping_sub(1)).zip(KNOWN.get(next)) {
        Some((&(from, first), &(to, last))) => {
            first + (last - first) * (year - f64::from(from)) / f64::from(to - from)
        }
        // The same authors' parabola, which the table ends on.
        None => 32.5e-4 * (year - 1825.0) * (year - 1825.0) - 320.0,
    }
}
