//! The engine, through its public names.

mod random_rules;

use rand::SeedableRng;

#[test]
fn random_rules_read_back_from_their_file() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..50 {
        let rules = random_rules::random_rules(&mut rng);
        let file = handfoot::engine::rules::to_toml(&rules);
        let read = handfoot::engine::rules::from_toml(file.as_bytes());
        assert_eq!(read.unwrap().rules, rules);
    }
}
