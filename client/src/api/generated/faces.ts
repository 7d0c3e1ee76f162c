// Made by scripts/generate_client.py. Do not edit: run `scripts/lint --fix`.

export const PERSON_FACES = ["fox", "panda", "frog", "owl", "cat", "dog", "rabbit", "lion", "pig", "penguin", "koala", "monkey", "elephant", "chick", "cow", "octopus"] as const;
