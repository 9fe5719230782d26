import { fold } from "./names";

/** Only a hint at which way round an unlabelled list is. Names that are often family names are left out. */
const COMMON = new Set(
  fold(`aaliyah aarav aaron abdullah abigail ada adam aditya ahmed aiden aisha alba alejandro alessandro alex alexander
  alfie alice alicia amara amelia amélie amina amir amy ana ananya andrea andrew angela anna anne antonio aoife archie
  aria arjun arthur astrid aurora ava ayşe barbara beatriz bella ben benjamin beth bonnie brian bruno caleb camila
  camille carla carlos carmen caroline catherine cécile charlie charlotte chiara chloe chris christopher claire clara
  connor daan daisy daniel daniela dara david diego dmitri dylan edward elena eli elif elijah elizabeth ella ellie
  elsa emil emilia emily emma enzo eric erin ethan eva evelyn evie ewa fatima felix finn florence francesca francesco
  fred freddie freya gabriel gabriela george georgia giulia grace greta gus hana hannah harry hassan hazel helen henry
  holly hugo ian ibrahim imogen inès ingrid isaac isabel isabella isla ivan ivy jack jacob jade jake jakub jan jane
  jasmine javier jay jayden jean jennifer jessica joão joe john jonas jorge josé joseph joshua juan jules julia julie
  kai karen kate katie kevin kofi kwame kyle lara larry lars laura layla léa leah leila lena leo leon liam lily linda
  lisa lola lorenzo louis louise luca lucas lucía lucy luis luka lukas luke luna maja manon manuel marc marco maria
  mariam marie mario mark marta mary maryam mateo mathilde matilda matteo matthew max maya megan mehmet mei mia michael
  michel miguel mila millie mohamed mohammed molly muhammad nadia naomi natalia nathan niamh nicholas nicolas nina noah
  noor nora olga oliver olivia omar oscar pablo patrick paul paula pedro peter phoebe pierre piotr poppy priya rachel
  rafael raj ravi rebecca richard robert rohan rosa rosie ruby ruth ryan sakura sam samir samuel santiago sara sarah
  sean sebastian sienna siobhán sofia sophia sophie stephen steven susan tariq theo tim toby tom tomás valentina victor
  victoria william willow xavier yara yasmin yuki yusuf zach zainab zara zeynep zoe zofia
  александр алексей анастасия анна артём дарья дмитрий екатерина елена иван максим мария михаил ольга софия`).split(
    /\s+/,
  ),
);

export function isCommonGivenName(word: string): boolean {
  return COMMON.has(fold(word));
}
