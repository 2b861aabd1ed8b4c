//! Menus as a screen reader finds them and works them.

use accesskit::{Action, ActionData, NodeId, Role, TextPosition, TextSelection, Toggled, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use super::harness::{Game, campaign, campaign_level, map_of};
use super::languages::walk;
use crate::game::navigation::{OpenEditor, OpenTitle, OpenWatch};
use crate::game::ui::{Dialog, Hotspots, OpenPage};
use crate::storage::Settings;

fn node(game: &Game, entity: Entity) -> &AccessibilityNode {
    game.app.world().get(entity).unwrap()
}

#[track_caller]
fn control(game: &Game, name: &str) -> Entity {
    let mut controls = game.get::<Hotspots>().controls();
    controls.find(|&entity| node(game, entity).label() == Some(name)).unwrap()
}

fn request(game: &mut Game, target: Entity, action: Action, data: Option<ActionData>) {
    let target_node = NodeId(target.to_bits());
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    game.world().write_message(ActionRequest(request));
    game.frames(4);
}

#[track_caller]
fn act<'a>(game: &'a mut Game, name: &str, action: Action) -> &'a mut Game {
    request(game, control(game, name), action, None);
    game
}

#[test]
fn every_control_has_an_action_and_no_picture_is_nameless() {
    walk(&mut Game::open(OpenTitle).with_reader(), |game| {
        for entity in game.frames(1).get::<Hotspots>().controls().collect::<Vec<_>>() {
            let node = node(game, entity);
            let has_action = [Action::Click, Action::SetValue].map(|it| node.supports_action(it));
            assert!(has_action.contains(&true), "{:?}", node.0);
        }
        let mut nodes = game.world().query::<&AccessibilityNode>();
        let is_nameless =
            |node: &AccessibilityNode| node.role() == Role::Image && node.label().is_none();
        assert!(!nodes.iter(game.app.world()).any(is_nameless));
    });
}

#[test]
fn settings_are_focused_pressed_and_adjusted() {
    let mut game = Game::open(OpenTitle).with_reader();
    act(act(&mut game, "Settings", Action::Click), "Mute", Action::Focus);
    let mute = control(&game, "Mute");
    assert_eq!(game.get::<InputFocus>().get(), Some(mute));
    assert_eq!(node(&game, mute).toggled(), Some(Toggled::False));
    assert_eq!(node(act(&mut game, "Mute", Action::Click), mute).toggled(), Some(Toggled::True));

    let volume = game.get::<Settings>().music;
    act(act(&mut game, "Music", Action::Decrement), "Music", Action::Decrement);
    assert_eq!(act(&mut game, "Music", Action::Increment).get::<Settings>().music, volume - 1);
    let music = node(&game, control(&game, "Music"));
    assert_eq!(music.description().or(music.value()), Some(&*format!("{}0%", volume - 1)));

    let focus = act(&mut game, "Back", Action::Click).get::<InputFocus>().get();
    assert_eq!(focus, Some(control(&game, "Settings")));
}

#[test]
fn a_setting_lies_in_a_group_with_a_name() {
    let mut game = Game::open(OpenTitle).with_reader();
    let mute = control(act(&mut game, "Settings", Action::Click), "Mute");
    let group = node(&game, game.app.world().get::<ChildOf>(mute).unwrap().parent());
    assert_eq!((group.role(), group.label()), (Role::Group, Some("Sound")));
}

#[test]
fn the_editor_tells_its_tool_the_cell_under_its_cursor_and_its_selection() {
    let mut game = Game::open(OpenTitle).with_reader();
    game.heard();
    game.trigger(OpenEditor::CurrentDraft).hears("The board is 9 high and 13 wide. Tool: Wall.");
    assert_eq!(game.pad("6").heard(), "Floor: row 5, column 8.");
    assert_eq!(game.pad("5").heard(), "Wall: row 5, column 8.");
    assert_eq!(game.tap(KeyU).heard(), "Floor: row 5, column 8.");
    assert_eq!(game.frames(10).heard(), "");

    act(&mut game, "Button", Action::Click).hears("Tool: Button 1.");
    game.pad("5").heard();
    act(&mut game, "Robot", Action::Click).pad("5").heard();
    assert_eq!(game.pad("5").heard(), "Robot facing down, Button 1: row 5, column 8.");

    act(&mut game, "Select", Action::Click).pad("5").heard();
    game.pad("3").hears("Selected from row 5, column 8 to row 6, column 9.");
    assert_eq!(
        game.pad("5").tap(KeyH).frames(2).heard().matches("Nothing is selected.").count(),
        1
    );
}

#[test]
fn a_pad_of_the_map_tells_its_standing_and_opens_its_level() {
    let mut game = Game::open(OpenTitle).with_reader();
    game.trigger(OpenPage::new(map_of(0)));
    let standing = node(&game, control(&game, "First Steps")).description().unwrap();
    assert!(standing.starts_with("Par"), "{standing}");
    act(&mut game, "First Steps", Action::Click).hears("First Steps, turn 0");
}

#[test]
fn what_a_menu_covers_or_what_has_gone_cannot_be_used() {
    let mut game = Game::open(campaign_level(0)).with_reader();
    assert_eq!(act(&mut game, "Stay", Action::Click).moves(), "5");
    act(act(&mut game, "Menu", Action::Click), "Menu", Action::Click).expect("Paused");
    let resume = control(&game, "Resume");
    request(game.tap(Escape), resume, Action::Click, None);
    assert!(!game.says("Paused"));
}

#[test]
fn a_slider_is_set_and_stepped() {
    let record = OpenWatch::Record { level: campaign()[1].with_origin(), moves: "396".into() };
    let mut game = Game::open(record).with_reader();
    let mut controls = game.get::<Hotspots>().controls();
    let slider = controls.find(|&entity| node(&game, entity).role() == Role::Slider).unwrap();
    drop(controls);
    request(&mut game, slider, Action::SetValue, Some(ActionData::NumericValue(2.0)));
    assert_eq!(game.status().turn, 2);
    request(&mut game, slider, Action::Decrement, None);
    assert_eq!(game.status().turn, 1);
}

#[test]
fn a_field_shows_its_letters_and_its_caret_and_can_be_edited() {
    let mut game = Game::open(OpenEditor::CurrentDraft).with_reader();
    let field = game.click("Details").click("Name").get::<InputFocus>().get().unwrap();
    let text = |text: &str| Some(ActionData::Value(text.into()));
    request(game.type_text("old"), field, Action::SetValue, text("미로 one"));
    let run = game.app.world().get::<Children>(field).unwrap()[0];
    assert_eq!(node(&game, run).value(), Some("미로 one"));
    assert_eq!(node(&game, run).character_lengths(), [3, 3, 1, 1, 1, 1]);

    let at = |character_index| TextPosition { node: NodeId(run.to_bits()), character_index };
    let selection = TextSelection { anchor: at(6), focus: at(3) };
    let select = Some(ActionData::SetTextSelection(selection));
    request(&mut game, field, Action::SetTextSelection, select);
    assert_eq!(node(&game, field).text_selection(), Some(&selection));
    request(&mut game, field, Action::ReplaceSelectedText, text("two"));
    act(&mut game, "OK", Action::Click).expect("미로 two");
}

#[test]
fn the_text_of_a_dialog_a_page_of_help_and_a_result_is_read_once() {
    let mut game = Game::open(OpenTitle).with_reader();
    game.heard();
    assert_eq!(game.trigger(Dialog::tell("News", "It rains.")).heard(), "News. It rains.");
    assert_eq!(game.tap(Tab).heard(), "");
    game.tap(Enter).click("More").click("How to play").hears("(1 of 7). You are the blue Arduino.");
    game.tap(Enter).hears("(2 of 7). The robot follows");

    game.trigger(campaign_level(0)).help(KeyH).pad("385");
    let result = game.finish_turn().heard();
    assert!(result.contains("1 rammed at row"), "{result}");
    assert!(result.contains("You win.") && result.contains("Won! Medal: Won. Board"), "{result}");
}
