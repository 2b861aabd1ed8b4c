//! Large vectors whose memory is used again instead of being freed.
//!
//! Each change to the walls of a large board starts a search on a new thread, and that search needs
//! tens of megabytes. The allocator of glibc keeps such blocks in a heap for each thread after they
//! are freed, so the process would grow with every search. A [`Buffer`] goes to one shared pool
//! when it is dropped, and the next one of about its size takes over its memory.

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A vector of fewer bytes than this is left to the allocator, which reuses small blocks well.
const MIN_POOLED_BYTES: usize = 256 << 10;

/// The most that the pool holds. It is room for a search and a picture of the largest
/// board.
const MAX_POOL_BYTES: usize = 128 << 20;

/// The spare vectors of all threads.
static POOL: Mutex<Pool> = Mutex::new(Pool(Vec::new()));

/// A `Vec` that takes its memory from the pool, and gives it back when it is dropped.
///
/// To lend the memory to code that wants a plain `Vec`, such as an image, use [`Buffer::into_vec`].
/// Wrap the vector with `Buffer::from` when it comes back.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Buffer<T: Send + 'static>(Vec<T>);

impl<T: Send + 'static> Buffer<T> {
    /// An empty buffer with room for at least `capacity` items.
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self(take_spare(capacity).unwrap_or_else(|| Vec::with_capacity(capacity)))
    }

    /// A buffer of `len` copies of `value`, like `vec![value; len]`.
    pub(crate) fn filled(value: T, len: usize) -> Self
    where
        T: Clone,
    {
        match take_spare(len) {
            Some(mut spare) => {
                spare.resize(len, value);
                Self(spare)
            }
            None => Self(vec![value; len]),
        }
    }

    /// Takes the vector out, so that its memory does not go back to the pool.
    pub(crate) fn into_vec(mut self) -> Vec<T> {
        std::mem::take(&mut self.0)
    }

    /// Frees the unused room of a small buffer. A large one keeps its room for the next user.
    pub(crate) fn shrink_if_small(&mut self) {
        if self.allocated_bytes() < MIN_POOLED_BYTES {
            self.0.shrink_to_fit();
        }
    }

    /// The memory that the buffer holds, whether it is filled or not.
    pub(crate) fn allocated_bytes(&self) -> usize {
        self.0.capacity() * size_of::<T>()
    }
}

impl<T: Send + 'static> Drop for Buffer<T> {
    fn drop(&mut self) {
        if self.allocated_bytes() >= MIN_POOLED_BYTES {
            self.0.clear();
            lock_pool().put(std::mem::take(&mut self.0), MAX_POOL_BYTES);
        }
    }
}

impl<T: Send + 'static> From<Vec<T>> for Buffer<T> {
    fn from(vector: Vec<T>) -> Self {
        Self(vector)
    }
}

impl<T: Clone + Send + 'static> Clone for Buffer<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::with_capacity(self.len());
        copy.extend_from_slice(self);
        copy
    }
}

impl<T: Send + 'static> Deref for Buffer<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T: Send + 'static> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

/// Frees all that the pool holds. Call it when a large board is put away.
pub(crate) fn free_spare_buffers() {
    lock_pool().0.clear();
}

fn take_spare<T: 'static>(capacity: usize) -> Option<Vec<T>> {
    if capacity.saturating_mul(size_of::<T>()) < MIN_POOLED_BYTES {
        return None;
    }
    lock_pool().take(capacity)
}

fn lock_pool() -> MutexGuard<'static, Pool> {
    // The pool holds only empty vectors, so a panic on another thread cannot have damaged it.
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The vectors that nobody uses now, the oldest first.
struct Pool(Vec<Spare>);

/// An empty `Vec` of any item type, and the size of its memory.
struct Spare {
    vector: Box<dyn Any + Send>,
    bytes: usize,
}

impl Pool {
    /// Takes out the smallest vector with room for `capacity` items. One with more than twice that
    /// room is passed over, so that a small board does not hold on to a large board's memory.
    fn take<T: 'static>(&mut self, capacity: usize) -> Option<Vec<T>> {
        let fits = |spare: &Spare| {
            let vector = spare.vector.downcast_ref::<Vec<T>>();
            vector.is_some_and(|vector| (capacity..=2 * capacity).contains(&vector.capacity()))
        };
        let fitting = self.0.iter().enumerate().filter(|(_, spare)| fits(spare));
        let (index, _) = fitting.min_by_key(|(_, spare)| spare.bytes)?;
        self.0.remove(index).vector.downcast().ok().map(|vector| *vector)
    }

    /// Adds an empty vector, and then frees the oldest ones until the rest fit in `max_bytes`.
    fn put<T: Send + 'static>(&mut self, vector: Vec<T>, max_bytes: usize) {
        let bytes = vector.capacity() * size_of::<T>();
        self.0.push(Spare { vector: Box::new(vector), bytes });
        while self.0.iter().map(|spare| spare.bytes).sum::<usize>() > max_bytes {
            self.0.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_one_thread_dropped_is_reused_by_another_with_new_contents() {
        // No other test has buffers of this type, so none can take the spare one.
        #[derive(Clone, Debug, PartialEq)]
        struct Item(u8);
        // The extra room tells this vector from a new one that happens to get the same address.
        let room = MIN_POOLED_BYTES + 77;
        let reuse = || {
            std::thread::spawn(move || drop(Buffer::filled(Item(1), room))).join().unwrap();
            Buffer::filled(Item(2), MIN_POOLED_BYTES)
        };
        // Another test may empty the pool between the two steps, so there are a few tries.
        let reused = (0..5).map(|_| reuse()).max_by_key(|buffer| buffer.capacity()).unwrap();
        assert_eq!((reused.capacity(), reused.len()), (room, MIN_POOLED_BYTES));
        assert!(reused.iter().all(|item| *item == Item(2)));
    }

    #[test]
    fn the_pool_gives_the_smallest_vector_of_the_right_type_that_fits() {
        let mut pool = Pool(Vec::new());
        for capacity in [500, 150, 120, 90] {
            pool.put(Vec::<u32>::with_capacity(capacity), usize::MAX);
        }
        assert_eq!(pool.take::<i32>(100), None);
        let taken = [100; 3].map(|wanted| pool.take::<u32>(wanted).map(|spare| spare.capacity()));
        assert_eq!(taken, [Some(120), Some(150), None]);
    }

    #[test]
    fn a_full_pool_frees_its_oldest_vectors() {
        let mut pool = Pool(Vec::new());
        for capacity in [40, 30, 20, 50] {
            pool.put(Vec::<u8>::with_capacity(capacity), 100);
        }
        assert_eq!(pool.0.iter().map(|spare| spare.bytes).collect::<Vec<_>>(), [30, 20, 50]);
    }
}
