/// A step between round numbers: 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    digit: f64,
    /// The power of ten.
    pub exponent: i32,
}

impl Round {
    /// The smallest that is not below `least`, which must be positive.
    pub fn at_least(least: f64) -> Self {
        let exponent = libm::log10(least).floor() as i32;
        let steps = [1.0, 2.0, 5.0].map(|digit| Self { digit, exponent });
        let found = steps
            .into_iter()
            .find(|step| step.size() >= least * (1.0 - 1e-9));
        found.unwrap_or(Self {
            digit: 1.0,
            exponent: exponent + 1,
        })
    }

    /// The largest that is not above `most`, which must be positive.
    pub fn at_most(most: f64) -> Self {
        let exponent = libm::log10(most).floor() as i32;
        let steps = [5.0, 2.0].map(|digit| Self { digit, exponent });
        let found = steps.into_iter().find(|step| step.size() <= most);
        found.unwrap_or(Self {
            digit: 1.0,
            exponent,
        })
    }

    /// The step itself.
    pub fn size(self) -> f64 {
        self.times(1.0)
    }

    /// `count` steps. Divides where it can, because 3 / 10 is the 0.3 that a person types, and 3 × 0.1 is not.
    pub fn times(self, count: f64) -> f64 {
        let power = libm::exp10(self.exponent.abs().into());
        let whole = count * self.digit + 0.0;
        if self.exponent < 0 {
            whole / power
        } else {
            whole * power
        }
    }

    /// The multiple nearest to `value`.
    pub fn nearest(self, value: f64) -> f64 {
        self.times((value / self.size()).round())
    }
}
