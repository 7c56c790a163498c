//! What a player wants from a question: how good each number of yeses would be.

use super::odds::Race;

/// For each number of yeses, how far it falls short of the best. 0 is as good as can be.
pub struct Aim(Vec<u32>);

impl Aim {
    /// The shortfall of a question whose answer is known already.
    pub const USELESS: u32 = u32::MAX;

    /// The best chance of winning.
    pub fn win(race: Race) -> Self {
        Self::least(race.mover, |yeses| race.deals() as u32 - race.wins_asking(yeses))
    }

    /// The fewest questions on average, with nobody to race.
    pub fn be_sure(count: usize) -> Self {
        Self::least(count, |yeses| fewest_questions(yeses) + fewest_questions(count - yeses))
    }

    pub fn halve(count: usize) -> Self {
        Self::least(count, |yeses| yeses.abs_diff(count - yeses) as u32)
    }

    pub fn learn_anything(count: usize) -> Self {
        Self::least(count, |_| 0)
    }

    pub fn shortfall(&self, yeses: usize) -> u32 {
        self.0[yeses]
    }

    /// The numbers of yeses that are as good as can be.
    pub fn targets(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&yeses| self.0[yeses] == 0).collect()
    }

    fn least(count: usize, cost: impl Fn(usize) -> u32) -> Self {
        let mut costs = vec![Self::USELESS; count + 1];
        (1..count).for_each(|yeses| costs[yeses] = cost(yeses));
        let least = costs.iter().copied().min().unwrap_or_default();
        (1..count).for_each(|yeses| costs[yeses] -= least);
        Self(costs)
    }
}

/// The questions that tell `count` hands apart, summed over them all, if any split can be asked.
pub fn fewest_questions(count: usize) -> u32 {
    let (count, depth) = (count as u32, count.ilog2());
    count * depth + 2 * (count - (1 << depth))
}
