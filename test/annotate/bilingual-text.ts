/** The same four paragraphs in each language. */
export const PARAGRAPHS: Record<string, string[]> = {
  en: [
    'The farmer opens the gate in the morning and leads the horses to the field behind the house.',
    'When the water is too cold, the children stay at home and read their books by the window.',
    'You should check the engine before you start a long journey through the mountains.',
    'Our neighbours have bought a small boat, which they keep on the lake during the summer.'
  ],
  es: [
    'El granjero abre la puerta por la mañana y lleva los caballos al campo que hay detrás de la casa.',
    'Cuando el agua está demasiado fría, los niños se quedan en casa y leen sus libros junto a la ventana.',
    'Usted debería revisar el motor antes de empezar un viaje largo por las montañas.',
    'Nuestros vecinos han comprado un barco pequeño, que guardan en el lago durante el verano.'
  ],
  pt: [
    'O fazendeiro abre o portão de manhã e leva os cavalos para o campo que fica atrás da casa.',
    'Quando a água está muito fria, as crianças ficam em casa e leem os seus livros junto à janela.',
    'Você deveria verificar o motor antes de começar uma viagem longa pelas montanhas.',
    'Os nossos vizinhos compraram um barco pequeno, que guardam no lago durante o verão.'
  ],
  gl: [
    'O granxeiro abre a porta pola mañá e leva os cabalos ao campo que hai detrás da casa.',
    'Cando a auga está demasiado fría, os nenos quedan na casa e len os seus libros xunto á fiestra.',
    'Vostede debería revisar o motor antes de comezar unha viaxe longa polas montañas.',
    'Os nosos veciños mercaron un barco pequeno, que gardan no lago durante o verán.'
  ],
  nl: [
    "De boer opent 's ochtends het hek en brengt de paarden naar het veld achter het huis.",
    'Als het water te koud is, blijven de kinderen thuis en lezen ze hun boeken bij het raam.',
    'U moet de motor controleren voordat u aan een lange reis door de bergen begint.',
    'Onze buren hebben een kleine boot gekocht, die ze in de zomer op het meer bewaren.'
  ],
  af: [
    'Die boer maak in die oggend die hek oop en lei die perde na die veld agter die huis.',
    'As die water te koud is, bly die kinders tuis en lees hulle boeke by die venster.',
    "Jy moet die enjin nagaan voordat jy met 'n lang reis deur die berge begin.",
    "Ons bure het 'n klein boot gekoop, wat hulle gedurende die somer op die meer hou."
  ],
  zh: [
    '农民早上打开大门，把马带到房子后面的田地里。',
    '水太冷的时候，孩子们就待在家里，在窗边读书。',
    '在开始穿越山区的长途旅行之前，您应该检查发动机。',
    '我们的邻居买了一条小船，夏天把它停在湖上。'
  ]
}

/** One pair per paragraph. */
export const buildPairs = (source: string, target: string): [string, string][] =>
  PARAGRAPHS[source].map((text, index) => [text, PARAGRAPHS[target][index]])
