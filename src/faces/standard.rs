//! The built-in set.

use std::sync::LazyLock;

use super::set::FaceSet;

pub fn set() -> &'static FaceSet {
    static SET: LazyLock<FaceSet> = LazyLock::new(|| {
        ron::from_str(include_str!("../../faces/standard.ron")).expect("the tests read this file")
    });
    &SET
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::faces::cast::Cast;
    use crate::faces::look::DrawnTrait;

    /// Checks a cast by the questions that a game would offer for it.
    pub fn assert_fair(set: &FaceSet) {
        let cast = Cast::of(set, |_| true).unwrap();
        let answers = |place| cast.features().map(|(_, f)| f.faces.contains(place)).collect();
        let faces: Vec<Vec<bool>> = cast.all().iter().map(answers).collect();
        assert_eq!((faces.len(), cast.features().count()), (24, 20));
        for (_, feature) in cast.features() {
            let fits = feature.faces.iter().count();
            let is_woman = feature.drawn == Some(DrawnTrait::Woman);
            assert!(if is_woman { fits == 12 } else { (3..=12).contains(&fits) }, "{feature:?}");
        }
        let mut pairs = HashSet::new();
        for (index, a) in faces.iter().enumerate() {
            for b in &faces[..index] {
                assert!(a.iter().zip(b).filter(|(a, b)| a != b).count() >= 3, "face {index}");
                pairs.insert(a.iter().zip(b).map(|(a, b)| (a & b, a | b)).collect::<Vec<_>>());
            }
        }
        assert_eq!(pairs.len(), 276);
        assert_eq!(set.faces.iter().map(|face| &face.name).collect::<HashSet<_>>().len(), 24);
        assert_eq!(set.faces.iter().map(|face| face.id).collect::<HashSet<_>>().len(), 24);
    }

    #[test]
    fn the_standard_cast_is_fair() {
        assert_fair(set());
    }

    #[test]
    fn every_drawn_trait_can_be_asked() {
        let asked: Vec<_> = set().traits.iter().filter_map(|of| of.drawn).collect();
        assert_eq!(asked, DrawnTrait::ALL);
    }
}
