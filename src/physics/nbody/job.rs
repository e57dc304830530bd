//! Long computations that can stop and go on, so that a page stays responsive on one thread.
//!
//! They are `async` functions because the compiler then keeps their place for them. There is no
//! executor and nothing to wait for: each poll does one slice of the work.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How many bodies a simple loop handles between pauses: a fraction of a millisecond.
pub const SLICE: usize = 8192;

/// A computation in progress. Dropping it abandons the work.
pub struct Job<T>(Pin<Box<dyn Future<Output = T> + Send>>);

impl<T> Job<T> {
    /// Wraps `work` without starting it.
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works for at least one slice, and on until the result is there or `out_of_time` says so.
    pub fn run(&mut self, out_of_time: impl FnMut() -> bool) -> Option<T> {
        run(self.0.as_mut(), out_of_time)
    }
}

/// Does all of `work` now.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    run(pin!(work), || false).expect("only a deadline interrupts work")
}

fn run<T>(
    mut work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    mut out_of_time: impl FnMut() -> bool,
) -> Option<T> {
    loop {
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return Some(result),
            Poll::Pending if out_of_time() => return None,
            Poll::Pending => {}
        }
    }
}

/// Counts work, and ends a slice whenever enough has been done.
#[derive(Default)]
pub struct Pace(usize);

impl Pace {
    /// Books the handling of `bodies` bodies.
    #[inline]
    pub fn spend(&mut self, bodies: usize) -> impl Future<Output = ()> {
        self.0 += bodies;
        poll_fn(|_| {
            if self.0 < SLICE {
                return Poll::Ready(());
            }
            self.0 = 0;
            Poll::Pending
        })
    }
}
