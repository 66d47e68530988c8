"""A Gymnasium environment for a lab's own learner, and the policy that runs what it learnt."""
