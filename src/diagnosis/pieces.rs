//! Runs a long computation a piece at a time on one thread, so that the window stays responsive.
//!
//! The computation is an `async fn` that loops with [`each`], which pauses after every piece, like
//! `yield return` in a Unity coroutine. A [`Job`] resumes it.

use std::{
    cell::Cell,
    future::poll_fn,
    ops::Range,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// The number of frames in one piece. Most pieces take well under a millisecond.
pub const PIECE: usize = 16_384;

/// A computation that has not finished yet.
pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub(super) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does at most `pieces` pieces of the work. It returns the result, or else the rest of the job.
    pub fn work(mut self, pieces: usize) -> Result<T, Self> {
        for _ in 0..pieces {
            let poll = self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            if let Poll::Ready(result) = poll {
                return Ok(result);
            }
        }
        Err(self)
    }

    pub fn finish(mut self) -> T {
        loop {
            match self.work(usize::MAX) {
                Ok(result) => return result,
                Err(rest) => self = rest,
            }
        }
    }
}

/// Ends the current piece.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await
}

thread_local! {
    /// The number of items that [`each`] has visited in the current piece.
    static VISITED: Cell<usize> = const { Cell::new(0) };
}

/// Visits every item, and pauses after every [`PIECE`] of them. Short loops share a piece.
pub async fn each<T>(items: impl IntoIterator<Item = T>, mut visit: impl FnMut(T)) {
    fold(items, (), |(), item| visit(item)).await
}

/// Like [`each`], for a loop that adds up a `state`. It is faster than a closure that captures one.
pub async fn fold<T, S>(
    items: impl IntoIterator<Item = T>,
    mut state: S,
    mut visit: impl FnMut(&mut S, T),
) -> S {
    let mut items = items.into_iter();
    loop {
        let count = visit_piece(&mut items, &mut state, &mut visit);
        count_work(count).await;
        if count < PIECE {
            return state;
        }
    }
}

/// In a function of its own, the compiler knows that nothing else points to the iterator or the
/// state, and keeps them in registers. In an `async fn`, they would stay in memory.
#[inline(never)]
fn visit_piece<T, S>(
    items: &mut impl Iterator<Item = T>,
    state: &mut S,
    visit: &mut impl FnMut(&mut S, T),
) -> usize {
    for count in 0..PIECE {
        let Some(item) = items.next() else { return count };
        visit(state, item);
    }
    PIECE
}

/// Counts work that takes as long as visiting `items` items, and pauses if the piece is full.
pub async fn count_work(items: usize) {
    VISITED.set(VISITED.get() + items);
    if VISITED.get() >= PIECE {
        VISITED.set(0);
        pause().await;
    }
}

/// At most `most` indices that are spread over `range` without falling into step with any pattern.
pub fn sample(range: Range<usize>, most: usize) -> impl Iterator<Item = usize> {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    let count = range.len();
    (0..count.min(most)).map(move |nth| {
        if count <= most {
            return range.start + nth;
        }
        range.start + ((nth as f64 * GOLDEN_RATIO).fract() * count as f64) as usize
    })
}

/// The value that `share` of the values are below. It reorders them, so it is only for a few.
pub fn quantile(values: &mut [f64], share: f64) -> Option<f64> {
    let last = values.len().checked_sub(1)?;
    let rank = ((values.len() as f64 * share) as usize).min(last);
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

/// The smallest value that at least `share` of the values do not exceed. None may be negative.
///
/// The bits of such numbers sort in the same order as the numbers. So counting the values by each
/// group of bits in turn finds the answer in linear time, with no copy to sort.
pub async fn percentile(values: impl Iterator<Item = f64> + Clone, share: f64) -> Option<f64> {
    let (mut high_bits, mut rank) = (0, None);
    for shift in [16, 0] {
        let counts = fold(values.clone(), vec![0_u32; 1 << 16], move |counts, value| {
            let bits = (value as f32).to_bits() >> shift;
            if bits >> 16 == high_bits {
                counts[bits as usize & 0xffff] += 1;
            }
        })
        .await;
        let total = f64::from(counts.iter().sum::<u32>());
        let rank = rank.get_or_insert(((total * share).ceil() as u32).max(1));
        let found = counts.iter().position(|&count| {
            rank.checked_sub(count).filter(|&rest| rest > 0).map(|rest| *rank = rest).is_none()
        })?;
        high_bits = high_bits << 16 | found as u32;
    }
    Some(f32::from_bits(high_bits).into())
}

/// A running mean, which is 0 while it has no values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub sum: f64,
    pub count: usize,
}

impl Mean {
    pub async fn of(values: impl IntoIterator<Item = f64>) -> Self {
        fold(values, Self::default(), Self::add).await
    }

    pub fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    /// The mean of the values of both.
    pub fn with(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, count: self.count + other.count }
    }

    pub fn get(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }
}
