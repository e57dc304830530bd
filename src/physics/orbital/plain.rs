//! A solver's working state as a list of plain numbers, in an order that is spelled out, so that
//! renaming or moving a field changes nothing that was stored.

use glam::DVec3;

/// No list in a state is longer than this.
const MAX_LENGTH: f64 = 200_000.0;

/// The numbers that are yet to be read.
pub type Numbers<'a> = std::slice::Iter<'a, f64>;

/// A value that can be written as numbers and read back, bit for bit.
pub trait Plain: Sized {
    fn write(&self, numbers: &mut Vec<f64>);

    fn read(numbers: &mut Numbers) -> Option<Self>;
}

/// Makes a struct [`Plain`] by these fields in this order. Those after a semicolon are not stored.
macro_rules! plain {
    ($type:ident { $($field:ident),* $(; $($rebuilt:ident),*)? }) => {
        impl $crate::orbital::plain::Plain for $type {
            fn write(&self, numbers: &mut Vec<f64>) {
                $($crate::orbital::plain::Plain::write(&self.$field, numbers);)*
            }

            fn read(numbers: &mut $crate::orbital::plain::Numbers) -> Option<Self> {
                Some(Self {
                    $($field: $crate::orbital::plain::Plain::read(numbers)?,)*
                    $($($rebuilt: Default::default(),)*)?
                })
            }
        }
    };
}
pub(super) use plain;

plain!(DVec3 { x, y, z });

macro_rules! number {
    ($($type:ty),*) => {$(
        impl Plain for $type {
            fn write(&self, numbers: &mut Vec<f64>) {
                numbers.push(*self as f64);
            }

            fn read(numbers: &mut Numbers) -> Option<Self> {
                numbers.next().map(|&number| number as Self)
            }
        }
    )*};
}
number!(f64, u8, u32, u64);

impl<T: Plain> Plain for Vec<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        numbers.push(self.len() as f64);
        self.iter().for_each(|item| item.write(numbers));
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        let length = f64::read(numbers).filter(|&length| length <= MAX_LENGTH)?;
        (0..length as usize).map(|_| T::read(numbers)).collect()
    }
}

impl<T: Plain + Copy + Default, const LENGTH: usize> Plain for [T; LENGTH] {
    fn write(&self, numbers: &mut Vec<f64>) {
        self.iter().for_each(|item| item.write(numbers));
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        let mut items = [T::default(); LENGTH];
        for item in &mut items {
            *item = T::read(numbers)?;
        }
        Some(items)
    }
}

impl<T: Plain> Plain for Option<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        numbers.push(self.is_some().into());
        self.iter().for_each(|value| value.write(numbers));
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        match u8::read(numbers)? {
            0 => Some(None),
            _ => T::read(numbers).map(Some),
        }
    }
}

impl<T: Plain> Plain for Box<T> {
    fn write(&self, numbers: &mut Vec<f64>) {
        T::write(self, numbers);
    }

    fn read(numbers: &mut Numbers) -> Option<Self> {
        T::read(numbers).map(Self::new)
    }
}
