//! The changes that the editor makes to a set.

use rand::Rng;

use super::naming;
use super::set::{Face, FaceId, FaceSet, Picture, SetId};
use super::traits::{Tag, Trait};

impl FaceSet {
    /// The same faces as a set of their own.
    #[must_use]
    pub fn copied(&self, name: &str, rng: &mut impl Rng) -> Self {
        Self { id: SetId::random(rng), name: naming::shortened(name), ..self.clone() }
    }

    /// Nobody has tagged a newcomer, so the traits that its picture does not settle are unfinished.
    pub fn add_face(&mut self, mut face: Face) {
        face.name = naming::apart(&face.name, self.faces.iter().map(|other| &other.name));
        for of in &mut self.traits {
            of.finished &= face.draws(of) || face.tag(of).is_some();
        }
        self.faces.push(face);
    }

    pub fn remove_face(&mut self, id: FaceId) {
        self.faces.retain(|face| face.id != id);
    }

    pub fn rename_face(&mut self, id: FaceId, name: &str) {
        if let Some(face) = self.faces.iter_mut().find(|face| face.id == id) {
            face.name = naming::shortened(name);
        }
    }

    /// A photo that replaces a drawing starts with the drawing's traits.
    pub fn set_picture(&mut self, id: FaceId, picture: Picture) {
        let Some(face) = self.faces.iter_mut().find(|face| face.id == id) else { return };
        if matches!(picture, Picture::Photo(_)) {
            let tags = self.traits.iter().filter_map(|of| Some((of.name.clone(), face.tag(of)?)));
            face.tags = tags.collect();
        }
        face.picture = picture;
    }

    /// Gives a face the tag, or takes it away if the face has it.
    pub fn toggle_tag(&mut self, id: FaceId, trait_name: &str, tag: &Tag) {
        let of = self.traits.iter().find(|of| of.name == trait_name);
        let (Some(of), Some(face)) = (of, self.faces.iter_mut().find(|face| face.id == id)) else {
            return;
        };
        if !face.draws(of) && face.tags.remove(trait_name).as_ref() != Some(tag) {
            face.tags.insert(trait_name.to_owned(), tag.clone());
        }
    }

    /// Faces keep their tags through a new name, and through a choice that is respelt in place.
    /// If any face loses its tag, the tagging is unfinished.
    pub fn change_trait(&mut self, old_name: &str, new: Trait) {
        let Some(of) = self.traits.iter_mut().find(|of| of.name == old_name) else { return };
        let is_respelt = |(old, now): &(&String, &String)| {
            of.values.len() == new.values.len()
                && !new.values.contains(old)
                && !of.values.contains(now)
        };
        let renamed: Vec<_> = of.values.iter().zip(&new.values).filter(is_respelt).collect();
        let mut finished = new.finished;
        for face in &mut self.faces {
            let tag = face.tags.remove(old_name).map(|tag| {
                let pair = renamed.iter().find(|(old, _)| Some(old.as_str()) == tag.value());
                pair.map_or(tag, |(_, new)| Tag::Value(new.to_string()))
            });
            finished &= tag.as_ref().is_none_or(|tag| new.allows(tag));
            face.tags.extend(tag.filter(|tag| new.allows(tag)).map(|tag| (new.name.clone(), tag)));
        }
        *of = Trait { finished, ..new };
    }

    pub fn remove_trait(&mut self, name: &str) {
        self.traits.retain(|of| of.name != name);
        for face in &mut self.faces {
            face.tags.remove(name);
        }
    }

    pub fn set_finished(&mut self, name: &str, finished: bool) {
        if let Some(of) = self.traits.iter_mut().find(|of| of.name == name) {
            of.finished = finished;
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::faces::photo::{Photo, PhotoId};
    use crate::faces::phrase::Phrase;
    use crate::faces::standard;

    pub fn photo_face(name: &str) -> Face {
        Face::new(name.into(), Picture::Photo(Photo::from(PhotoId(1))), &mut rand::rng())
    }

    pub fn own_trait(name: &str, values: &[&str]) -> Trait {
        Trait {
            name: name.into(),
            phrase: Phrase::Does(format!("have {name}")),
            values: values.iter().map(|&value| value.into()).collect(),
            drawn: None,
            note: String::new(),
            finished: true,
        }
    }

    #[test]
    fn an_untagged_newcomer_reopens_the_tagging() {
        let mut set = standard::set().clone();
        let drawn = Face::new("Ada".into(), set.faces[0].picture.clone(), &mut rand::rng());
        set.add_face(drawn);
        assert_eq!(set.faces[24].name, "Ada 2");
        assert!(set.traits.iter().all(|of| of.finished));
        set.add_face(photo_face("Gran"));
        assert!(set.traits.iter().all(|of| !of.finished));
    }

    #[test]
    fn tags_follow_a_renamed_trait_and_go_with_a_removed_choice() {
        let mut set = FaceSet::empty("Us", &mut rand::rng());
        set.faces = vec![photo_face("Bo"), photo_face("Di")];
        set.traits.push(own_trait("town", &["Leds", "York"]));
        for (face, town) in [(0, "Leds"), (1, "York")] {
            set.toggle_tag(set.faces[face].id, "town", &Tag::Value(town.into()));
        }
        set.change_trait("town", own_trait("home", &["Leeds", "York"]));
        assert!(set.traits[0].finished);
        set.change_trait("home", own_trait("home", &["Hull", "Bath", "Leeds"]));
        assert_eq!(set.describe(&set.faces[0]), ["home: Leeds"]);
        assert!(set.faces[1].tags.is_empty() && !set.traits[0].finished);
    }

    #[test]
    fn a_photo_in_place_of_a_drawing_keeps_its_traits() {
        let mut set = standard::set().clone();
        let before = set.describe(&set.faces[0]);
        set.set_picture(set.faces[0].id, photo_face("").picture);
        assert_eq!(set.describe(&set.faces[0]), before);
    }
}
